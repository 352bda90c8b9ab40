# Settings for one machine's services. The keys are the commands' flags: see docs/operations.md.
# A machine needs only the sections that it runs. A relative path starts from this file's folder.
version: 1

network: base
log-format: json
# Keep secrets out of this file: set ETH_RPC_URL, SURETY_SERVE_DB and SURETY_RELAY_DB in the environment.

serve:
  listen: 127.0.0.1:8400
  monitor: 127.0.0.1:9400
  keystore: serve.keystore
  password-file: serve.password
  home: /var/lib/surety/serve

relay:
  monitor: 127.0.0.1:9420
  keystore: relay.keystore
  password-file: relay.password
  home: /var/lib/surety/relay

juror:
  listen: 127.0.0.1:8410
  monitor: 127.0.0.1:9410
  keystore: juror.keystore
  password-file: juror.password
  home: /var/lib/surety/juror
  jury: jury.yaml
