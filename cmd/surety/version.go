package main

import (
	"cmp"
	"context"
	"runtime"
	"runtime/debug"
	"strings"
)

// release is set by `make dist`.
var release string

func versionCommand() command {
	return command{
		name: "version", summary: "Print this program's version, as --version does", example: "surety version",
		run: func(_ context.Context, s *session) error {
			platform := runtime.GOOS + "/" + runtime.GOARCH
			return s.printf(map[string]any{"version": version(), "go": runtime.Version(), "platform": platform},
				"surety %s (%s, %s)", version(), runtime.Version(), platform)
		},
	}
}

func version() string {
	var stamped string // by the go command, from the module's version or the commit
	if build, ok := debug.ReadBuildInfo(); ok {
		stamped = strings.Trim(build.Main.Version, "()")
	}
	return cmp.Or(release, stamped, "devel")
}
