"""Games that the tests review and retype."""

# The frogs win by captures. The 13th action walks into a jump.
SHORT_GAME = (
    "d1-d2 d7-d6 a1-a2 a7-a6 a2-a3 a6-a5 f1-f2 e7=e g1=ne c7-c6 f2-f3 g7-g6 a3-a4 a5xa3 f3-f4 c6-c5 "
    "e1=w d6-d5 c1-c2 a3=se d2=s f7-f6 b1-b2 a3xc1 f4=se c1=n d2=w c1=ne c2-c3 c1xe3xg5 c3-c4 c5xc3"
)
# Its first 14 actions, whose review takes half as long.
UP_TO_THE_JUMP = " ".join(SHORT_GAME.split()[:14])
