//go:build unix

package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"sync/atomic"
	"syscall"
)

// process is a child of the harness, which signals no other.
type process struct {
	*os.Process
	exited chan struct{}
	killed atomic.Bool
}

// spawn starts a program with no environment but the path and env. Each line of its output goes to
// the end of a log, and to hear.
func spawn(logPath string, env []string, hear func(line string), program string, args ...string) (*process, error) {
	log, err := os.OpenFile(logPath, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(program, args...) //nolint:noctx // kill ends it, and waits
	cmd.Env = slices.Concat(env, []string{"PATH=" + os.Getenv("PATH")})
	// If a group that holds a frozen process loses its shell, the kernel hangs up on all of it.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithUs(cmd.SysProcAttr)
	output, err := cmd.StdoutPipe()
	if cmd.Stderr = cmd.Stdout; err == nil {
		err = cmd.Start()
	}
	if err != nil {
		log.Close()
		return nil, err
	}
	p := &process{Process: cmd.Process, exited: make(chan struct{})}
	go func() {
		defer close(p.exited)
		defer log.Close()
		lines := bufio.NewScanner(output)
		for lines.Buffer(nil, 16<<20); lines.Scan(); {
			fmt.Fprintln(log, lines.Text())
			hear(lines.Text())
		}
		fmt.Fprintln(log, "ended:", cmd.Wait())
	}()
	return p, nil
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// kill is kill -9. It returns once the process has gone, and reports whether it was this call that ended it.
func (p *process) kill() (wasAlive bool) {
	wasAlive = !p.killed.Swap(true) && p.Signal(syscall.SIGKILL) == nil
	<-p.exited
	return wasAlive
}
