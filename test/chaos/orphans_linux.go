package main

import "syscall"

// dieWithUs leaves no process behind even if the harness is itself killed.
func dieWithUs(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
