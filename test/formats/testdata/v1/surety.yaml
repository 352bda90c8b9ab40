version: 1
log-format: json
serve: {listen: "127.0.0.1:44259", jury: jury.yaml, monitor: "off", rate-limit: 500}
juror: {listen: "127.0.0.1:33479", jury: jury.yaml, monitor: "off"}
relay: {listen: "127.0.0.1:42307", sponsor: true, budget: 0.5, monitor: "off"}
