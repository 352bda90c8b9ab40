package main

import (
	"net/http"
	"testing"
)

func TestAHostStartsThroughAnyOutageButNotOnAnotherChain(t *testing.T) {
	w := newDeployedWorld(t)
	const serve = "serve --account host --listen :0 --rpc-url "
	answering := func(status int) string {
		return w.stub(func(reply http.ResponseWriter, _ *http.Request) { reply.WriteHeader(status) })
	}
	elsewhere := w.endpoint(map[string]any{"eth_chainId": "0x2105"}).URL
	for _, nodes := range []string{answering(http.StatusServiceUnavailable), elsewhere + "," + answering(http.StatusPaymentRequired)} {
		host := w.start(serve + nodes)
		host.awaitMetric("surety_ready", "1")
		host.stop()
	}
	w.fails("is on chain 8453", serve+elsewhere)
}
