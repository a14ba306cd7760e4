"""What a score is worth: how far one gets without listening, without evidence, and knowing everything."""
