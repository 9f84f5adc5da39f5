// Package zabtest plays the same experiments on the model of ZAB and on real servers, and requires the same outcome.
package zabtest
