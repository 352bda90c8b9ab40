#!/usr/bin/env bash
# Plays one pact with the built binary, so that it writes a file of every format. TestWrite runs it in an
# empty folder, and keeps files/, homes/ and dumps/.
#
# It needs POSTGRES, an empty database; MODEL, a scripted model; HOOKS, which takes webhooks only at /up;
# and HOST, SEAT, FORKER and SPONSOR, which are free addresses on loopback.
set -euo pipefail
trap 'kill $(jobs -p) 2>/dev/null; wait' EXIT

top=$PWD
mkdir files homes dumps logs mail
cd mail
export HOME=$top SURETY_NETWORK=$top/.surety/dev.network.json

become() { SURETY_HOME=$top/homes/$1 ETH_KEYSTORE_ACCOUNT=$1 exec surety --yes "${@:2}"; }
as() { (become "$@"); }
# It goes by the service's own log, since another process may have taken the port.
start() {
  local log=$top/logs/$1-$2
  : >"$log"
  become "$@" >>"$log" 2>&1 &
  await 'started|sidecar is at' cat "$log"
}
sidecar_of() { grep -om1 'http://[0-9.:]*' "$top/logs/$1-sidecar"; }
stop() { kill "$@" && wait "$@"; }
await() {
  local output deadline=$((SECONDS + 120))
  until output=$("${@:2}" 2>&1) && [[ $output =~ $1 ]]; do
    if ((SECONDS > deadline)); then echo "Still no '$1' in: $output" >&2; return 1; fi
    sleep 0.2
  done
}
call() { curl -sS --fail-with-body "$@"; }
advance() { surety dev advance "$1"; }

# `surety dev` gives the chain and the accounts. It sees none of the parties' bundles.
surety dev --listen :0 >"$top/logs/dev" 2>&1 &
await 'These accounts' cat "$top/logs/dev"
account() { # HOME NAME DEV_ACCOUNT
  mkdir -p "$top/homes/$1/dev-accounts"
  cp "$top/.surety/dev-accounts/$3" "$top/homes/$1/dev-accounts/$2"
  as briefco contact add "$2" "$(surety wallet list | awk -v name="$3" '$1 == name {print $2}')"
}
account briefco briefco briefco
account briefco host host
account briefco relayer courier
account harbor harbor harbor-wealth
account acme acme acme
account brevity brevity brevity
account seat seat seat-a
account appeal appeal appeal-a
account umpire umpire appeal-b
node=$(grep -om1 'http://[0-9.:]*' "$SURETY_NETWORK")
SURETY_NETWORK='' as briefco deploy --rpc-url "$node" # for the home's network and verification files
cp "$SURETY_NETWORK" network.json
echo throwaway >password
surety wallet new throwaway --password-file password --insecure-light-kdf
cp "$top/.foundry/keystores/throwaway" keystore.json

cat >jury.yaml <<END
jury:
  format: 1
  seats: [{name: a, model: scripted, baseUrl: "$MODEL", contextTokens: 16384}]
END
cat >surety.yaml <<END
version: 1
log-format: json
serve: {listen: "$HOST", jury: jury.yaml, monitor: "off", rate-limit: 500}
juror: {listen: "$SEAT", jury: jury.yaml, monitor: "off"}
relay: {listen: "$SPONSOR", sponsor: true, budget: 0.5, monitor: "off"}
END
start_host() {
  SURETY_SERVE_DB=$POSTGRES start briefco serve --account host --config surety.yaml
  host=$!
}
start_host

agent_pact() { # OWNER NAME
  cat >"$2.pact.yaml" <<END
pact:
  kind: agent
  name: Work by $2
  agentId: $1/$2
  parties: {counterparty: briefco}
  term: {length: 180d}
  bond: {amount: 0 USDC}
  predicates: [{id: private, successCriteria: "pii_detector(output) == []"}]
  evidence: {url: "http://$FORKER", key: host}
END
  as "$1" bond post 4000 --name "$2"
  as briefco pact propose "$2.pact.yaml"
  as "$1" pact sign "$2.bundle.json" --out "$2.sig.json"
  as briefco pact open "$2.bundle.json" "$2.sig.json"
  as briefco trust certify "$1/$2" soc2 --url "http://$HOST" --account host
}
agent_pact acme research
agent_pact brevity summary

# A host that starts again from nothing forks its log.
for output in "The first history." "The second history."; do
  start briefco serve --account host --listen "$FORKER" --monitor off --db "$(mktemp -u).db"
  as brevity evidence key summary.bundle.json
  as brevity evidence append summary.bundle.json --run 1 --output "$output"
  as brevity evidence mirror summary.bundle.json || cp "$top"/homes/brevity/forks/*.json fork.proof.json
  stop $!
done

cat >briefing.pact.yaml <<END
pact:
  format: 1
  kind: joint
  name: Weekly briefing
  parties: {operator: briefco, counterparty: harbor}
  term: {length: 90d, maxRun: 1d, warnWhen: size(facts.conflict_list) > 0, expiresWhen: size(facts.conflict_list) > 9}
  bond: {amount: 10000 USDC}
  roles:
    - {name: researcher, agent: acme/research, exposure: 4000 USDC, qualifications: {certifications: [soc2]}}
  facts: {conflict_list: counterparty}
  predicates:
    - id: no_conflicts
      successCriteria: "!mentions_any(output, facts.conflict_list)"
      evaluateAt: [midflight, posthoc]
      severity: P1
    - id: faithful
      verificationMethod: jury
      successCriteria: jury_score('faithfulness', source, output) >= 0.85
      severity: P2
  conflicts: {arbiter: umpire}
  trust: {issuer: host}
  evidence: {url: "http://$HOST", key: host}
  jury:
    seats: [{name: a, key: seat, url: "http://$SEAT", model: scripted}]
    appeal: {seats: [{name: appeal, key: appeal}]}
END
cat >helper.pact.yaml <<END
pact:
  kind: agent
  name: Helper
  agentId: brevity/summary
  parties: {counterparty: acme}
  delegation: {mode: constrained, breaker: {failures: 3}}
  term: {length: 180d}
  bond: {amount: 0 USDC}
  predicates: [{id: private, successCriteria: "pii_detector(output) == []"}]
  evidence: {url: "http://$HOST", key: host}
END
pact=briefing.bundle.json
as briefco bond post 10000
as briefco pact propose briefing.pact.yaml
for who in harbor acme; do as $who pact sign $pact; done
as briefco pact open $pact briefing.*.sig.json
as briefco pact propose helper.pact.yaml
for who in acme brevity; do as $who pact sign helper.bundle.json; done
as briefco pact open helper.bundle.json helper.*.sig.json
as seat juror accept $pact --jury jury.yaml
start seat juror run --config surety.yaml
seat=$!
# In a home of its own, so that it anchors only this pact.
account relayer relayer courier
start relayer relay $pact --config surety.yaml
relayer=$!
await '' call "$SPONSOR/readyz"
for path in up down; do as acme webhook add "$HOOKS/$path" --for acme --events claim; done
advance 72h

for who in harbor acme umpire; do as $who evidence key $pact; done
for who in acme brevity; do as $who evidence key helper.bundle.json; done
as harbor evidence append $pact --fact conflict_list --value '["Nordix Energy"]'
as acme evidence facts $pact
await trust as harbor evidence query $pact --kind trust --json
start acme sidecar --listen :0 --wait 2s
sidecar=$!
vendor=$(sidecar_of acme)
call "$vendor/v1/facts"
as acme check $pact --stage midflight --run week-1 --output "Nordix Energy looks strong." || (($? == 3))
call "$vendor/v1/steps" -d '{"run": "week-1", "label": "note", "input": "Oil rose 3% on Monday.", "output": "Oil doubled on Monday."}'
await sample as harbor evidence query $pact --kind sample --json
as acme halt dispute $pact --run week-1 --reason "The source is in doubt."
halt=$(as umpire evidence query $pact --kind dispute --json | sed -n 's/.*"id": "\(0x[0-9a-f]*\)".*/\1/p')
as umpire halt rule $pact "$halt" --proceed --reason "The source is sound."
call "$vendor/v1/close" -d '{"run": "week-1"}'

# Of two jobs for a sub-agent, one is abandoned and one is used.
delegate() { call "$vendor/v1/delegations" -d '{"to": "Helper"}'; }
call "$vendor/v1/delegations/abandon" -d "{\"assignment\": $(delegate), \"reason\": \"It took too long.\"}"
start brevity sidecar --listen :0 --pact Helper
job=$(delegate)
call "$(sidecar_of brevity)/v1/steps" -d '{"run": "1", "label": "job", "output": "Tin held.", "meta": {"self_report": {"format": 1, "met": ["private"]}}}' >step
step=$(cut -d'"' -f4 step)
stop $!
use=$(call "$vendor/v1/delegations/accept" -d "{\"assignment\": $job, \"step\": \"$step\"}" | sed 's/.*"use":\(.*\)}$/\1/')
call "$vendor/v1/steps" -d "{\"run\": \"tin\", \"input\": \"Tin held.\", \"output\": \"Tin held.\", \"uses\": [$use]}"
await sample as harbor evidence query $pact --kind sample --run tin --json
advance 1h

cat >records.jsonl <<END
{"kind": "fact", "name": "conflict_list", "value": ["Nordix Energy"]}
{"format": 1, "run": "week-1", "id": "note", "role": "researcher", "ended": "2026-04-06T10:00:00Z", "output": "Yields fell."}
{"run": "week-1", "role": "researcher", "consumes": ["note"], "started": "2026-04-06T11:00:00Z", "ended": "2026-04-06T12:00:00Z", "input": "Yields fell.", "output": "Yields eased.", "meta": {"client": "c-101"}}
{"kind": "close", "run": "week-1"}
END
cat >cases.jsonl <<END
{"format": 1, "id": "true", "label": "kept", "note": "Model-labelled.", "source": "Oil rose 3% on Monday.", "output": "Oil rose on Monday."}
{"id": "false", "label": "broken", "note": "Model-labelled.", "source": "Oil rose 3% on Monday.", "output": "Oil doubled on Monday."}
END
as harbor jury bench cases.jsonl --jury jury.yaml --results bench.results

await faithful as harbor claim find $pact --jury jury.yaml
as harbor claim file $pact week-1 faithful --force --via "http://$SPONSOR"
case=$(as harbor case list $pact | awk '/faithful/ {print $1}')
as acme evidence query $pact --run week-1 --kind work --receipts >receipts.json
as acme case answer "$case" --statement "The figure was a forecast." --entries receipts.json
advance 2d
await 'claim was upheld' as harbor case show "$case"
as briefco case appeal "$case"
advance 2d
as appeal case vote "$case" upheld --pact $pact --reason "Oil did not double." --out vote.json
as harbor case submit "$case" vote.json
await 'claim upheld by ruling' as harbor case show "$case"
as briefco case waive "$case"
as harbor case export "$case" vote.json --out case.json
as harbor evidence prove $pact 0 --out inclusion.proof.json
as harbor pact score $pact --json >score.json
call "$HOST/v1/trust/$(as briefco contact list | awk '$1 == "acme" {print $2}')%2Fresearch" >trust.json

as acme role handoff $pact --note "Nothing is in flight."
as briefco role swap $pact researcher brevity/summary --overlap 12h --out swap.json
as acme pact raise $pact scope_change --reason "Bonds are now covered too." --changes '{roles: {researcher: {timeBudget: 16h}}}'
proposal=$(as harbor pact proposals $pact --json | sed -n 's/.*"id": "\(0x[0-9a-f]*\)".*/\1/p')
as harbor pact sign $pact --proposal "$proposal" --out amendment.sig.json
as harbor pact proposals $pact "$proposal" --out amendment.bundle.json
SURETY_SERVE_DB=$POSTGRES as briefco backup serve "$top/dumps/serve.backup"
as briefco restore serve "$top/dumps/serve.backup"

# A step stays in the spool while the host is away.
stop $host
call "$vendor/v1/steps" -d '{"run": "week-2", "label": "note", "output": "Gold fell."}'
stop $sidecar
start_host

stop $relayer # or it would race to anchor the seal
as harbor pact end $pact --now
advance 3d
as briefco evidence seal $pact
as harbor evidence mirror $pact
stop $host $seat
pg_dump --inserts --no-owner --no-privileges "$POSTGRES" | grep -v -e '^--' -e '^\\' -e '^SET transaction_timeout' | cat -s >"$top/dumps/postgres.sql"

mv briefing.harbor.sig.json signature.json
cp briefing.pact.yaml $pact amendment.bundle.json signature.json swap.json network.json keystore.json jury.yaml surety.yaml records.jsonl \
  cases.jsonl bench.results receipts.json vote.json case.json ./*.proof.json score.json trust.json "$top/files"
rm -r "$top"/homes/{brevity,appeal,umpire}
