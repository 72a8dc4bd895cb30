"""The outline of the rules page. Its words are in the catalogues, under "rulebook."."""

# Each chapter's blocks in order, as KIND.NAME. A `text` tells what the rules in the box say, and a `ruling` what they
# leave open; each is named after the rules of docs/rules.md that it tells, if any. A `picture` is one of the examples.
CHAPTERS = {
    "story": "text.kidd text.map text.night list.crew",
    "goal": "text.win text.battle text.hunt text.flight",
    "island": "text.cells list.legend ruling.Terms list.dice",
    "set-up": "picture.start text.S1_S2 ruling.S3 ruling.S4",
    "turn": "text.T1_T2 text.T1_T3 text.T2_T4 text.T5_T6 ruling.T3 ruling.T4",
    "walking": "picture.walk text.W1_W2 text.W3_W4 text.W5 ruling.W2 ruling.W6",
    "crossings": "picture.jump text.C1_C3 text.C4 picture.ford text.C1_W1 text.C5 ruling.C2",
    "water": "picture.float text.F1_F2 text.F3_F4 text.F5_F6 ruling.F4_F5",
    "shots": "picture.shots text.H1_H2 text.H1 text.H3_H4 text.H5 text.H6 ruling.H1_H3 ruling.H6",
    "robbing": "picture.rob text.L1 text.L2 ruling.L1 ruling.L3",
    "map": "text.M1 text.M2 ruling.M2_M3 ruling.L4",
    "digging": "picture.dig text.D1 text.D2 text.D3 ruling.D2 ruling.D3",
    "raft": "picture.raft text.R1_R2_R7 text.R2_R4_R5 text.R3 picture.board text.R6 ruling.R1 ruling.R3_R5 ruling.R6",
    "boats": "picture.mortar text.E1_E2 text.E4 text.E5 text.E6_E7 ruling.E1_E3 ruling.E7",
    "endings": "text.X1 text.X1_R7_E6 ruling.X2 ruling.X3",
    "options": "text.intro text.children list.children text.H4 text.M2 text.H7 ruling.H7 ruling.H3",
}

CREW = ("markisen", "tjo-pang", "hook", "hannibal", "svullo", "manskaran")  # in the order of the story's list
