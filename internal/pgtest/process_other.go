//go:build !linux

package pgtest

import "syscall"

func handOver(string) error { return nil }

func processAttributes() *syscall.SysProcAttr { return nil }
