package money

type Price float64
