"""The mistakes that several topics have. A name completes "The pupil …". They are model-made."""

from mazegen.base.i18n import phrase

ADDED = phrase("added instead")
SUBTRACTED = phrase("subtracted instead")
MULTIPLIED = phrase("multiplied instead")
DIVIDED = phrase("divided instead")
ONE_TOO_MANY = phrase("counted one too many")
ONE_TOO_FEW = phrase("counted one too few")
STEP_TOO_FAR = phrase("went one step too far in the table")
STEP_SHORT = phrase("stopped one step short in the table")
SWAPPED_DIGITS = phrase("swapped the digits")
NO_CARRY = phrase("forgot to carry")
CARRIED_TWICE = phrase("carried twice")
SMALLER_FROM_LARGER = phrase("took the smaller digit from the larger")
NOT_PAID_BACK = phrase("borrowed without taking one off")
LOST_SIGN = phrase("got the sign wrong")
POINT_LEFT = phrase("put the point one place too far left")
POINT_RIGHT = phrase("put the point one place too far right")
LEFT_TO_RIGHT = phrase("worked from left to right")
