package gather

import (
	"fmt"

	"github.com/surety/surety/internal/web/view"
)

const pageSize = 20

// offsetOf returns where a page of a list begins. A page beyond either end is the nearest.
func offsetOf(page, total int) int {
	return max(0, min(page-1, (total-1)/pageSize)) * pageSize
}

// pagerOf is given the link to a page as a format, which takes its number.
func pagerOf(offset, total int, link string) view.Pager {
	pager, page := view.Pager{First: offset + 1, Last: min(offset+pageSize, total), Total: total}, offset/pageSize+1
	if page > 1 {
		pager.Previous = fmt.Sprintf(link, page-1)
	}
	if pager.Last < total {
		pager.Next = fmt.Sprintf(link, page+1)
	}
	return pager
}
