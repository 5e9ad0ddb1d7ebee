"""The mob with no map and no combat, for a fight that is played on a mat or in another program."""
