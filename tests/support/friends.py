"""Friends who play with no group."""

from tests.support.waiting import quiet


def lobby_of_friend(person):
    return person.private.newest(lambda message: message.button("Add bot"))


async def follow(friends, name):
    person = friends.telegram.person(name, started=False)
    person.follow(friends.link)
    await quiet(friends.host)
    return person
