"""The baseline's plain sentences. The partner's are the same whoever it plays, so none gives it away."""

PHRASES = {
    # The partner
    "guarded": (
        "I've said what I care to about {topic}, for now.",
        "We don't know each other well enough for me to go further into {topic}.",
        "You ask a lot about {topic}, and I've heard little from your side.",
    ),
    "list": (
        "One thing at a time, please.",
        "That's a list. Ask me about one thing and I'll try to answer.",
        "I can't answer all of that at once.",
    ),
    "cold": ("After the way you spoke to me, I'd sooner not say.", "I'm in no mood to explain myself."),
    "no_more": (
        "There's no more to {topic} than I've told you.",
        "I've nothing to add about {topic}.",
    ),
    "spent": ("That was your last offer, and I can't take it. I'm sorry, {them}.",),
    # The agent
    "first_question": (
        "Before I make an offer, I'd like to understand your side. What is behind your position on {topic}?",
        "I have few offers to make, so I'll ask first. Why does {topic} matter to you?",
    ),
    "question": (
        "Thank you. And what about {topic}?",
        "I understand. How much does {topic} matter to you?",
        "That makes sense. What is behind your position on {topic}?",
        "Fair enough. Where do you really stand on {topic}?",
    ),
    "follow_up": (
        "To be honest, I can only give way on one thing. What do you really need on {topic}?",
        "I'd like to help, if I can. What would go wrong for you on {topic}?",
    ),
    "guess": (
        "I think you care most about {topic}, so here is my offer: {terms}.",
        "I'll give way on {topic}, and ask for the rest: {terms}.",
    ),
    "waiting": ("My offer stands: {terms}.", "I can still do {terms}."),
    "out_of_offers": ("I have no offers left. If you have one, I'll listen.",),
}
