"""The baseline's plain sentences, for whatever a scenario's own lines do not cover.

A sentence that quotes the other side's figure must not read as a claim of the speaker's own.
"""


def _pool(text: str) -> tuple[str, ...]:
    return tuple(" ".join(line.split()) for line in text.split("|"))


PHRASES = {
    # Answering what was said
    "greet": _pool("Hello, {them}. | Good to see you, {them}."),
    "rude": _pool(
        """There's no call for that, {them}. | Talking to me like that won't move me.
        | I'll stay for a conversation, but not for insults."""
    ),
    "warn": _pool("Once more like that and I'm leaving. | I won't be spoken to that way again."),
    "stray": _pool(
        """You said {value}, but we're talking about {low} to {high} here.
        | You said {value}, and that's outside the range we're discussing."""
    ),
    "confided": _pool(
        """I didn't know that, and I'm glad you told me. | That explains a good deal.
        | Thank you for being straight with me."""
    ),
    "repeated": _pool(
        """I heard you the first time. | Saying it again doesn't change it. | We're going in circles, {them}.
        | Those are the very same words."""
    ),
    "stalled": _pool(
        """You haven't moved, so neither will I. | I'm not going to bargain against myself.
        | Give me something and I'll give you something. | It's your turn to move, {them}.
        | I need to see some give on your side. | This only works if we both bend."""
    ),
    "vague": _pool(
        """Tell me what you'd agree to, and we can work from there. | Give me something definite to answer.
        | I still don't know what you're asking for."""
    ),
    "claim": _pool(
        """You said {value} is as far as it goes, and I've noted it. | So your limit is {value}.
        | I hear that your limit is {value}."""
    ),
    "gulf": _pool(
        """If your limit really is {value}, we have a problem.
        | You said {value}, and I hope there's more room."""
    ),
    "caught": _pool(
        """So that limit of yours had some give in it. | A moment ago you couldn't go that far."""
    ),
    "veto": _pool("I understand that {value} is a sticking point. | You've made yourself clear on {value}."),
    "moved": _pool(
        """That's a step in the right direction. | I can see you've moved, and I appreciate it.
        | Now we're getting somewhere. | That's closer. | Good, that helps."""
    ),
    "inched": _pool("That's a very small step. | It's movement, just about. | You're inching, {them}."),
    "refuse": _pool(
        """{value} doesn't work for me. | I can't agree to {value}. | I'm sorry, I can't accept {value}.
        | {value} isn't going to work."""
    ),
    "thin": _pool(
        """Put together, that leaves too little in it for me.
        | I could live with part of that, but not all of it.
        | That gives you most of what you want and me very little.
        | As a whole, that isn't enough for me yet."""
    ),
    "granted": _pool("I can work with {value}. | Yes, {value} is possible."),
    "denied": _pool(
        """You're asking for {value}, and that one is hard for me.
        | It would take a lot to get me to {value}."""
    ),
    "deflect": _pool(
        """I have my reasons, and they're mostly to do with {topic}.
        | Ask me about {topic}, if you want to know
        where it pinches."""
    ),
    "unsure": _pool(
        """Let's settle the terms first, and then you can ask me anything.
        | I'd sooner stick to what we have to agree on. | That's a question for later."""
    ),
    "told": _pool("I've told you the real reason. | You know what's behind it now."),
    "coy": _pool(
        """I've said all I'm going to about how far I can go. | That depends on the rest of the deal.
        | I'll keep that to myself for now."""
    ),
    # Its own limits
    "objection": _pool("The truth is, something has been on my mind. {text}"),
    "hint": _pool(
        """On {topic}, I was hoping for around {value}. | For {topic}, somewhere near {value} would suit me.
        | On {topic}, roughly {value} is what I had in mind."""
    ),
    "limit": _pool(
        """On {topic}, I can't go {past} {value}. | My limit on {topic} is {value}.
        | For {topic}, {value} is the furthest I can go."""
    ),
    "bar": _pool(
        "I can't agree to {value}, whatever else we settle. | For me {value} is out of the question."
    ),
    "correct": _pool("I overstated it before. | All right, no more posturing."),
    "edge": _pool(
        """I'd only go near that if the rest went my way. | That's where I walk away, and I'm after better."""
    ),
    "stretch": _pool("I know what I said, but I'll stretch. | This goes further than I told you I would."),
    # Proposing
    "open": _pool("Here's where I'd start: {terms}. | What I have in mind is {terms}."),
    "concede": _pool(
        """I can come to {terms}. | Let me try {terms}. | Suppose we say {terms}. | I'll move to {terms}.
        | Here's a step towards you: {terms}. | Could you live with {terms}?
        | I'm willing to make it {terms}."""
    ),
    "trade": _pool(
        """Here's a trade: you get {give}, and I get {get}. | I'll give you {give} if you give me {get}.
        | You can have {give}, as long as I get {get}. | Let's swap: {give} for you, {get} for me.
        | In return for {get}, I can offer {give}."""
    ),
    "reshape": _pool(
        """Let me put it together another way: {terms}. | Here's a different shape: {terms}.
        | Would {terms} suit you better?"""
    ),
    "hold": _pool(
        """I'm staying at {terms}. | My offer is still {terms}. | For now it's {terms}. | I stand by {terms}.
        | You can have {terms} today. | I'm holding at {terms}. | What I can do is {terms}."""
    ),
    "adopt": _pool(
        """That I can do: {terms}. Accept it and we're done. | Then let's make it official: {terms}.
        | I'll put that on the table myself: {terms}."""
    ),
    "await": _pool(
        """Words alone don't close it, so choose Accept and it's settled at {terms}.
        | Then all that's left is for you to choose Accept: {terms}.
        | It's there for you to take, with the Accept move: {terms}."""
    ),
    "await_again": _pool("With {left} turns left, choose Accept and it's settled at {terms}."),
    "too_soon": _pool(
        """It's too soon to close, so choose Accept once it opens: {terms}.
        | I'll keep it up until you can choose Accept: {terms}."""
    ),
    "too_late": _pool("I stand by {terms}, but it takes the Accept move and we're out of turns."),
    "locked": _pool(
        """That's close to something I could take. Leave it there while we talk it through.
        | I like the look of that. Give me a moment before we shake on it. | Keep that on the table for me."""
    ),
    "spare": _pool("With {left} turns left, I'm at {terms}."),
    "last": _pool("This is the last chance we have. | After this we're out of time."),
    # Asking
    "ask_reason": _pool(
        """Why does {topic} matter so much to you? | Is something worrying you about {topic}?
        | What's the real reason you're holding out on {topic}?"""
    ),
    "ask_limit": _pool(
        """How far can you really go on {topic}? | What's your limit on {topic}?
        | Where's your bottom line on {topic}?"""
    ),
    # Ending
    "accept": _pool(
        """Done: {terms}. Thank you, {them}. | We have a deal at {terms}. I'm glad we got there.
        | Yes, {terms}. Let's shake on it."""
    ),
    "settle": _pool(
        "It's less than I came for, but I'll take {terms}. | It beats leaving with nothing: {terms}."
    ),
    "insulted": _pool("I've had enough of this. We're finished here."),
    "stuck": _pool("I'm sorry, {them}, that isn't a deal I can make. Let's leave it there."),
}
