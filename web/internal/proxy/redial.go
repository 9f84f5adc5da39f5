package proxy

import (
	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/web/internal/quota"
)

// Redial makes a backend connect again when ZooKeeper is full and someone has given way to the account.
func Redial(b backend.Backend, account *quota.Account) backend.Backend { return redialling{b, account} }

type redialling struct {
	backend.Backend
	account *quota.Account
}

func (r redialling) Do(command backend.Command) (outcome backend.Outcome, err error) {
	if command.Kind != backend.Connect {
		return r.Backend.Do(command)
	}
	err = r.account.Dial(func() error {
		outcome, err = r.Backend.Do(command)
		return err
	})
	return outcome, err
}
