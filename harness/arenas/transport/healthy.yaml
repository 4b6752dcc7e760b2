title: A healthy request
situation: Nothing goes wrong, so one attempt is enough.
contract: [no-needless-retry]
