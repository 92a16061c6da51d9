"""What must not be read anywhere in a maze of letters, in any of our languages.

Each is in small letters without accents, as `plain` gives them.
"""

import unicodedata

_ENGLISH = """
    anal anus arse ass bastard bitch bollock boob bugger bum clit cock coon crap cum cunt damn dick dildo dyke
    fag fart fuck fuk gay hell hitler homo idiot jizz kike kkk nazi negro nigga nigger orgy
    paki pee penis piss poo porn prick pube pussy rape retard semen sex shag shit slag slut sperm spic tit
    turd twat vagina wank whore wtf
"""
_DUTCH = """
    aars drol flikker geil godver hoer kak kanker kloot klote kont kut lul mongool neger neuk pies pik pis
    poep reet schijt seks slet sloerie stront tering tiet trut tyfus
"""
_TURKISH = """
    amcik amina amk aptal bok gavat got ibne kahpe kaltak meme orospu oruspu pezevenk pic pipi pust salak sic
    sik surtuk tasak yarak yarrak yavsak
"""
_SPANISH = """
    ano cabron caca caga cago chinga chocho cojon cono culo folla gilipolla joder jodido marica maricon mear
    mierda nalga pedo pendej ojete mamon pene picha pija pito polla puta puto teta verga zorra
"""
_GERMAN = """
    arsch bums fick fotze furz hure kacke kanake moese mose muschi nutte pimmel
    popo scheiss schlampe schwanz schwuchtel spast tunte wichs wixer
"""
RUDE_WORDS = tuple(dict.fromkeys((_ENGLISH + _DUTCH + _TURKISH + _SPANISH + _GERMAN).split()))
"""These steer the making of a maze, so one more here would change mazes that never showed it."""

_LATER = """
    chink cripple dago darkie flid gimp golliwog gook gyppo lesbo lezza milf minge mong nonce paedo perv pikey
    skank spack spaz tard tosser tranny wog
    debiel kruppel zigeuner sudaca subnormal gerzek ozurlu
"""
LATER_RUDE_WORDS = tuple(_LATER.split())
"""A lesson takes these out once its maze is made. They steer question mazes, so new words need a new list."""


def plain(letter: str) -> str:
    """A letter as a child in search of a rude word reads it. ß and ĳ give two."""
    apart = unicodedata.normalize("NFKD", letter.casefold().replace("ı", "i"))
    return "".join(each for each in apart if not unicodedata.combining(each))
