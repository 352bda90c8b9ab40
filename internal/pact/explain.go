package pact

// notGiven stands for what a draft lacks.
const notGiven = "[not given]"
