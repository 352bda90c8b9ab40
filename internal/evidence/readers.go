package evidence

import "slices"

// ReadingTenures returns the tenures behind those of a key's grants whose owners may still read.
func (c Channel) ReadingTenures(grants []Grantee) (tenures []Writer) {
	for _, grant := range grants {
		if writer, ok := c.writer(grant.Role, grant.Tenure); ok && slices.Contains(c.Readers, writer.Owner) {
			tenures = append(tenures, writer)
		}
	}
	return tenures
}
