// Package conventions has only tests. They hold the whole module to rules that no single package can check:
// the direction of imports, a complete message catalogue, and binaries that work away from the checkout.
package conventions
