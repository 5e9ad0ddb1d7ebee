"""Planning on the map: places, the timetable, and orders that last for several turns."""
