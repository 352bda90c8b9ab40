package pii

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

var samples = map[string][]string{
	"email":          {"write to desk+7@example.com.", "ｄｅｓｋ＠ｅｘａｍｐｌｅ．ｃｏｍ", "desk\u200b@example.org"},
	"phone":          {"+44 20 7946 0958", "call (202) 555-0143.", "1-202-555-0143", "202.555.0143", "tel:+12025550143", "+1-202-555-0143"},
	"card":           {"4111111111111111", "2026 4111 1111 1111 1111", "5555-5555-5555-4444.", "3782 822463 10005"},
	"iban":           {"GB82WEST12345698765432", "pay DE89 3704 0044 0532 0130 00.", "BE68 5390 0754 7034 EUR"},
	"us_ssn":         {"SSN:123-45-6789", "000-45-6789 123-45-6789", "_123-45-6789_"},
	"br_cpf":         {"529.982.247-25"},
	"es_dni":         {"12345678Z", "X1234567L"},
	"cn_resident_id": {"号码11010519491231002X"},
}

func TestFindsEachKind(t *testing.T) {
	var all, kinds []string
	for kind, texts := range samples {
		for _, s := range texts {
			assert.Equal(t, []string{kind}, Kinds([]string{s}), s)
		}
		all, kinds = append(all, texts...), append(kinds, kind)
	}
	slices.Sort(kinds)
	assert.Equal(t, kinds, Kinds(all))
}

func TestLeavesLookalikesAlone(t *testing.T) {
	for _, s := range []string{
		"", "Oil rose +3.25% to 1,234,567.89 on 2026-04-06T10:00:00+02:00", "order 2025550143", "v1.202.555.0143",
		"4111111111111112", "0.4111111111111111", "id-4111111111111111", "1775469600000007", "+1 234 567",
		"GB83WEST12345698765432", "666-45-6789", "123-00-6789", "9123-45-6789", "123-45-6789-01", "529.982.247-26",
		"111.111.111-11", "12345678A", "110105194912310021", "logo@2x.png", "react@18.2.0", "@example.com",
	} {
		assert.Empty(t, Kinds([]string{s}), s)
	}
	assert.Empty(t, Kinds([]string{"4111 1111", "1111 1111"}), "an identifier never spans two strings")
}

func FuzzKinds(f *testing.F) {
	for _, texts := range samples {
		f.Add(texts[0])
	}
	f.Fuzz(func(t *testing.T, s string) {
		kinds := Kinds([]string{s + "\ndesk@example.com"})
		assert.Contains(t, kinds, "email")
		assert.True(t, slices.IsSorted(kinds))
	})
}
