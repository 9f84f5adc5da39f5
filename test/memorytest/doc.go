// Package memorytest measures `playground serve` while its visitors take all that they can.
package memorytest
