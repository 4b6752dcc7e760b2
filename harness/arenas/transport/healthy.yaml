title: A healthy request
situation: Nothing goes wrong, so one attempt is enough.
hardenPassesIn: all
checksFixes: true
modes: all
contract: [no-needless-retry]
