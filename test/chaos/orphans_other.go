//go:build unix && !linux

package main

import "syscall"

func diesWithUs() *syscall.SysProcAttr { return nil }
