"""Games and scenarios on their way in and out: import, export and portable games."""
