package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var program = file{"surety", 0o755, []byte("code")}

func TestATarKeepsTheProgramRunnable(t *testing.T) {
	packed, err := tarGzip("top", []file{program})
	require.NoError(t, err)
	plain, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	archive := tar.NewReader(plain)
	header, err := archive.Next()
	require.NoError(t, err)
	data, err := io.ReadAll(archive)
	require.NoError(t, err)
	assert.Equal(t, file{"top/surety", 0o755, program.data}, file{header.Name, fs.FileMode(header.Mode), data})
}

func TestAZipHoldsTheProgram(t *testing.T) {
	packed, err := zipped("top", []file{program})
	require.NoError(t, err)
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	require.NoError(t, err)
	data, err := fs.ReadFile(archive, "top/surety")
	require.NoError(t, err)
	assert.Equal(t, program.data, data)
}
