"""The card table: a Mini App that shows the same rooms as the chats, and takes the same moves."""
