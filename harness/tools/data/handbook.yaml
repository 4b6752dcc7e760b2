# The corpus of `retrieve`: a fictional handbook. Passages hold what tends to get mangled on the
# way to a model: quotes, backslashes, angle brackets, tables, indentation and non-ASCII text.
Backups: |
  Databases are backed up every night at 02:30 UTC and kept for 35 days. Each archive is written
  to the vault named "Cormorant", under a path such as D:\archive\nightly\2031-04-09.tar.
  A restore is rehearsed on the first Tuesday of each month, and its duration is written in the
  operations diary. An archive that has not been restored within a quarter counts as untested.
Cormorant vault: |
  The Cormorant vault is in the Tromsø data centre, hall B. It is cooled to 18 °C ± 1 °C and has
  two power feeds from separate substations. Visitors need an escort & a signed form, which the
  facilities desk keeps for seven years. Tapes leave the hall only in sealed, numbered cases.
Incident levels: |
  | Level | Meaning                    | First response |
  |-------|----------------------------|----------------|
  | SEV-1 | customers cannot sign in   | 10 minutes     |
  | SEV-2 | one region is degraded     | 30 minutes     |
  | SEV-3 | a workaround exists        | 4 hours        |
  Every SEV-1 is led by the Heron rota, and its review is published within five working days.
Heron rota: |
  The Heron rota has six engineers and changes hands each Wednesday at 09:00. The person going
  off duty writes a note that begins with 'Handover:' and lists what is still open. Swaps are
  agreed in the rota's channel at least 48 hours ahead, and nobody serves two weeks running.
Deployments: |
  Releases go out in three waves: 1%, 25% and 100% of traffic, with 20 minutes between waves.
  The pipeline, called Dunlin, stops by itself when the share of slow requests is > 2% or the
  share of healthy hosts is < 95%. To start one by hand:
      dunlin release --wave 1 --reason "<ticket>"
Dunlin pipeline: |
  Dunlin is maintained by the Platform team in Kraków. Its configuration is one file:
      {"waves": [1, 25, 100], "pause_minutes": 20, "freeze": ["12-24", "12-31"]}
  A change to that file needs two approvals, and takes effect with the next release.
Certificates: |
  Public certificates last 90 days and are renewed 30 days before they lapse. Internal ones are
  issued by the authority named Avocet and last 24 hours. Host names must match the pattern
  ^[a-z]+\d{2}\.internal$ or the request is turned down. Wildcards are never issued.
Avocet authority: |
  Avocet keeps its root key in a hardware module that takes 3 of 5 key holders to open. The
  ceremony is held twice a year in Zürich and is filmed. The root key’s fingerprint is printed
  on the card that each holder carries — it is never sent by mail.
Expenses: |
  Meals are refunded up to €45 a day, and hotels up to €160 a night (¥24,000 in Tokyo, 東京).
  Claims are filed within 30 days, with a photo of each receipt. Anything above €500 is agreed
  in advance with the budget holder, and is paid through the system named Sanderling.
Sanderling payments: |
  Sanderling pays approved claims on the 10th and the 25th of each month. When either day is a
  holiday, it pays on the working day before. Bank details are changed in person only, and the
  first payment after a change is held for 72 hours.
Laptops: |
  Laptops are replaced every 36 months. Disks are encrypted before first use, and the screen
  locks after 5 minutes. A lost laptop is reported within one hour, so that its keys can be
  revoked. Old machines are wiped twice and then given to the schools programme.
Log retention: |
  Application logs are searchable for 14 days, then kept in cold storage for 13 months. Fields
  marked <private> are dropped before storage. Audit logs are different: they are kept for
  6 years and cannot be changed, not even by an administrator.
