version: 1
log-format: json
serve: {listen: "127.0.0.1:39221", jury: jury.yaml, monitor: "off", rate-limit: 500}
juror: {listen: "127.0.0.1:39963", jury: jury.yaml, monitor: "off"}
relay: {listen: "127.0.0.1:38149", sponsor: true, budget: 0.5, monitor: "off"}
