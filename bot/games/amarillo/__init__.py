"""Amarillo: a draft of letter tiles, into conga lines and then a grid."""
