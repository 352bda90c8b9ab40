package casefile

// Abstention is why a seat last gave no vote in a hearing. It is not signed, and quotes no evidence.
type Abstention struct {
	Reason string `json:"reason"`
}
