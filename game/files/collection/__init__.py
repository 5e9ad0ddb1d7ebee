"""The user's own creatures, which the window calls his library, kept from fight to fight.

`kept` reads the text of a creature file, and `rewriting` changes it with its comments intact.
`store` is the folder of such files, `pastes` the stat blocks that are on their way into it, and
`copying` takes a creature from it into a scenario's folder.
"""
