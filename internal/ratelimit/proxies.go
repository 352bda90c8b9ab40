package ratelimit

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

// ipv6Site is the length of the prefix that one subscriber gets whole.
const ipv6Site = 64

// Proxies are the addresses whose X-Forwarded-For is believed.
type Proxies []netip.Prefix

// ParseProxies reads addresses and prefixes, with commas between them.
func ParseProxies(text string) (proxies Proxies, _ error) {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		prefix, err := netip.ParsePrefix(item)
		if address, notAddress := netip.ParseAddr(item); notAddress == nil {
			prefix, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("%.50q is no address or prefix, such as 127.0.0.1 or 10.0.0.0/8", item)
		}
		proxies = append(proxies, prefix)
	}
	return proxies, nil
}

// Source returns where a request came from: the last hop that is no proxy. Whatever stands before
// that in the header is the sender's own word.
func (p Proxies) Source(remote, forwardedFor string) string {
	source, known := parseHop(remote)
	if !known {
		return ""
	}
	for forwardedFor != "" && slices.ContainsFunc(p, func(proxy netip.Prefix) bool { return proxy.Contains(source) }) {
		comma := strings.LastIndexByte(forwardedFor, ',')
		hop, known := parseHop(forwardedFor[comma+1:])
		if !known {
			break
		}
		source, forwardedFor = hop, forwardedFor[:max(comma, 0)]
	}
	if source.Is6() {
		return netip.PrefixFrom(source, ipv6Site).Masked().String()
	}
	return source.String()
}

func parseHop(text string) (netip.Addr, bool) {
	text = strings.TrimSpace(text)
	address, err := netip.ParseAddr(text)
	if withPort, noPort := netip.ParseAddrPort(text); noPort == nil {
		address, err = withPort.Addr(), nil
	}
	return address.Unmap().WithZone(""), err == nil
}
