"""Runs an SMT-LIB file for Halmos, as the cvc5 command would. PyPI has only cvc5's library."""

import sys

import cvc5

solver = cvc5.Solver(cvc5.TermManager())
solver.setOption("produce-models", "true")
# Reasoning bit by bit does not finish on a 256-bit division.
solver.setOption("solve-bv-as-int", "iand")

parser = cvc5.InputParser(solver)
parser.setFileInput(cvc5.InputLanguage.SMT_LIB_2_6, sys.argv[1])
while not (command := parser.nextCommand()).isNull():
    print(command.invoke(solver, parser.getSymbolManager()), end="", flush=True)
