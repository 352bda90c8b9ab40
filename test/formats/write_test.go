//go:build unix

package formats

import (
	"archive/zip"
	"flag"
	"fmt"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/internal/pgtest"
	"github.com/surety/surety/internal/recording"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/relayer"
	"github.com/surety/surety/test/programs"
)

var (
	write     = flag.String("write", "", "write a set of files under testdata, with this name")
	overwrite = flag.Bool("overwrite", false, "let -write replace a set, which is right only if no release wrote it")
)

// TestWrite is the generator. It needs PostgreSQL, with pg_dump on the path, and curl.
func TestWrite(t *testing.T) {
	if *write == "" {
		t.Skip("give -write to run it")
	}
	set := filepath.Join("testdata", filepath.Base(*write))
	require.Regexp(t, `^v\d+$`, *write)
	if !*overwrite {
		require.NoDirExists(t, set, "a release's files must stay as it wrote them: name a new set, or give -overwrite")
	}
	model := modeltest.Start(t, modeltest.Rules{Unfaithful: []string{"doubled"}})
	scratch := play(t, model.URL)
	record(t, filepath.Join(scratch, "files", "replies.json"))
	journal(t, filepath.Join(scratch, "homes", "relayer", "db", "transactions.db"))

	require.NoError(t, os.RemoveAll(set))
	require.NoError(t, os.CopyFS(set, os.DirFS(filepath.Join(scratch, "files"))))
	for _, folder := range []string{"homes", "dumps"} {
		pack(t, filepath.Join(scratch, folder), filepath.Join(set, folder+".zip"))
	}
}

func play(t *testing.T, modelURL string) (scratch string) {
	database, err := pgtest.New(t).NewDatabase(t.Context())
	require.NoError(t, err)
	hooks := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/up" {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}))
	defer hooks.Close()

	script := programs.Command(t, programs.Path(t, "test/formats/play.sh"))
	script.Dir, script.Stdout, script.Stderr = t.TempDir(), t.Output(), t.Output()
	script.Env = append(script.Env, "PATH="+filepath.Dir(binary(t))+":"+os.Getenv("PATH"), "TMPDIR="+t.TempDir(),
		"POSTGRES="+database, "MODEL="+modelURL, "HOOKS="+hooks.URL)
	script.Env = append(script.Env, freeAddresses(t, "HOST", "SEAT", "FORKER", "SPONSOR")...)
	if err := script.Run(); err != nil {
		logs, _ := filepath.Glob(filepath.Join(script.Dir, "logs", "*")) // the pattern is valid
		for _, path := range logs {
			t.Logf("%s:\n%s", filepath.Base(path), must(os.ReadFile(path))(t))
		}
		t.Fatal(err)
	}
	return script.Dir
}

func freeAddresses(t *testing.T, variables ...string) (env []string) {
	for _, name := range variables {
		listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
		require.NoError(t, err)
		defer listener.Close() // held until all are chosen, so that they differ
		env = append(env, name+"="+listener.Addr().String())
	}
	return env
}

// record writes a recording of one reply, which no command does.
func record(t *testing.T, path string) {
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, recordedReply) }))
	defer endpoint.Close()
	tape := must(recording.Extend(nil, http.DefaultTransport))(t)
	askRecorded(t, tape, endpoint.URL)
	require.NoError(t, os.WriteFile(path, must(tape.Encode())(t), 0o600))
}

// journal leaves an attempt in a relayer's journal. On a local chain a real one is final, and forgotten, at once.
func journal(t *testing.T, path string) {
	db := must(store.Open(t.Context(), path))(t)
	tx := types.MustSignNewTx(journalKey, types.LatestSignerForChainID(big.NewInt(chain.GethDevChainID)), &types.DynamicFeeTx{Nonce: 7, Gas: 21_000, To: new(common.Address)})
	book := db.Journal(chain.GethDevChainID, crypto.PubkeyToAddress(journalKey.PublicKey))
	require.NoError(t, book.Save(t.Context(), []relayer.Attempt{{Tx: tx, Work: "a test"}}))
	require.NoError(t, db.Close())
}

func pack(t *testing.T, dir, path string) {
	file, err := os.Create(path)
	require.NoError(t, err)
	archive := zip.NewWriter(file)
	require.NoError(t, archive.AddFS(os.DirFS(dir)))
	require.NoError(t, archive.Close())
	require.NoError(t, file.Close())
}
