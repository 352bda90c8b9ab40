package main

import "syscall"

// diesWithUs leaves no process behind even if the harness is itself killed.
func diesWithUs() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
