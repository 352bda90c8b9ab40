package home

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// KeyedTenures returns the role and tenure of each of the home's logging keys for a pact, the
// earliest tenure first. It needs no node.
func (h *Home) KeyedTenures(pact common.Hash) (tenures []evidence.Writer, err error) {
	files, err := os.ReadDir(filepath.Dir(h.LoggingKeyPath(pact, evidence.Writer{})))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, file := range files {
		name, isKey := strings.CutSuffix(file.Name(), ".json")
		digits, escaped, _ := strings.Cut(name, "-")
		tenure, badTenure := strconv.ParseUint(digits, 10, 16)
		if role, badRole := url.PathUnescape(escaped); isKey && badTenure == nil && badRole == nil {
			tenures = append(tenures, evidence.Writer{Role: role, Tenure: uint16(tenure)})
		}
	}
	slices.SortStableFunc(tenures, func(a, b evidence.Writer) int { return int(a.Tenure) - int(b.Tenure) })
	return tenures, nil
}
