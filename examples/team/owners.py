"""What the agents' owners do, with the `surety` command: run a local chain, sign, and start the sidecars."""

import json
import os
import subprocess
from contextlib import ExitStack
from pathlib import Path
from string import Template
from typing import Any

HERE = Path(__file__).parent
PACT = "team.bundle.json"
OPERATOR, CUSTOMER = "briefco", "harbor-wealth"
VENDORS = {"orchestrator": "acme", "writer": "brevity"}


class Owners:
    """All four owners share one folder here. Each vendor's logging key is in a home of its own."""

    def __init__(self, program: str, folder: Path, services: ExitStack) -> None:
        self.program, self.folder, self.services = program, folder, services
        # None of your own settings, so that no real network or account can be reached.
        self.env = {"PATH": os.environ["PATH"], "HOME": str(folder), "SURETY_HOME": str(folder / "dev")}
        dev = self.start("dev")
        self.host, self.env["SURETY_NETWORK"] = dev["url"], dev["networkFile"]

    def surety(self, *args: str) -> None:
        done = subprocess.run([self.program, *args], cwd=self.folder, env=self.env, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise SystemExit(f"`surety {' '.join(args)}` failed:\n{done.stderr}")

    def start(self, *args: str) -> Any:
        """Starts a service on a free port, until the example ends, and returns what it prints once it is ready."""
        command = [self.program, *args, "--listen", "127.0.0.1:0", "--json"]
        log = self.services.enter_context((self.folder / "services.log").open("a+"))
        service = subprocess.Popen(command, cwd=self.folder, env=self.env, stdout=subprocess.PIPE, stderr=log, text=True)
        self.services.enter_context(service)
        self.services.callback(service.terminate)
        printed = ""
        for line in service.stdout or ():
            printed += line
            if line == "}\n":
                return json.loads(printed)
        log.seek(0)
        raise SystemExit(f"`surety {args[0]}` did not start:\n{log.read()}")

    def open_pacts(self) -> None:
        for name, owner in VENDORS.items():
            self._open(name, "agent.pact.yaml", owner, [OPERATOR])
        self._open("team", "team.pact.yaml", OPERATOR, [CUSTOMER, *VENDORS.values()])
        self.surety("dev", "advance", "73h")  # past the cooling-off

    def _open(self, name: str, template: str, proposer: str, others: list[str]) -> None:
        text = Template((HERE / template).read_text()).substitute(name=name, owner=proposer, host=self.host)
        (self.folder / f"{name}.pact.yaml").write_text(text)
        self.surety("pact", "propose", f"{name}.pact.yaml", "--account", proposer, "--yes")
        for other in others:
            self.surety("pact", "sign", f"{name}.bundle.json", "--account", other, "--yes")
        signatures = [f"{name}.{other}.sig.json" for other in others]
        self.surety("pact", "open", f"{name}.bundle.json", *signatures, "--account", proposer, "--yes")

    def start_sidecar(self, role: str) -> str:
        """The vendor's account grants a logging key. The sidecar gets that key, and never the account."""
        vendor = VENDORS[role]
        self.surety("evidence", "key", PACT, "--home", vendor, "--keystore", f"dev/dev-accounts/{vendor}", "--password-file", os.devnull)
        return str(self.start("sidecar", "--home", vendor)["url"])

    def agree(self, proposal: str) -> None:
        for party in [OPERATOR, CUSTOMER, *VENDORS.values()]:
            self.surety("pact", "sign", PACT, "--proposal", proposal, "--account", party, "--yes")
        self.surety("pact", "open", PACT, "--proposal", proposal, "--account", OPERATOR, "--yes")
