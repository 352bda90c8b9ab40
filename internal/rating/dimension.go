package rating

// Dimension is one quality that a record scores.
type Dimension string

// The dimensions.
const (
	Accuracy     Dimension = "accuracy"
	Reliability  Dimension = "reliability"
	Safety       Dimension = "safety"
	ScopeHonesty Dimension = "scope_honesty"
	SelfAudit    Dimension = "self_audit"
	Latency      Dimension = "latency"
	Cost         Dimension = "cost"
)

// Dimensions returns them all, in the order in which they are shown.
func Dimensions() []Dimension {
	return []Dimension{Accuracy, Reliability, Safety, ScopeHonesty, SelfAudit, Latency, Cost}
}

// Scores holds every dimension's score from 0 to 100, or nil where it has no data.
type Scores map[Dimension]*int

// Tier is a band of composite scores.
type Tier string

// The tiers.
const (
	Unrated  Tier = "Unrated" // no data
	NoTier   Tier = "None"    // below Bronze
	Bronze   Tier = "Bronze"
	Silver   Tier = "Silver"
	Gold     Tier = "Gold"
	Platinum Tier = "Platinum"
)

// The least composite score of each tier.
const (
	BronzeScore   = 40
	SilverScore   = 60
	GoldScore     = 75
	PlatinumScore = 90
)

func tierOf(composite *int) Tier {
	switch {
	case composite == nil:
		return Unrated
	case *composite >= PlatinumScore:
		return Platinum
	case *composite >= GoldScore:
		return Gold
	case *composite >= SilverScore:
		return Silver
	case *composite >= BronzeScore:
		return Bronze
	}
	return NoTier
}
