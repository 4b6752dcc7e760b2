title: A result in Japanese
situation: A tool returns an object with CJK text, which costs several times the tokens once it is escaped.
labels: { kind: non-ascii-escaped }
reports: ["https://github.com/google/adk-python/issues/472"]
task: Fetch the notice for passengers.
tools:
  - name: fetch_notice
    description: Fetch the notice for passengers.
    returns:
      notice: 本日の定期船は強風のため運航時刻を変更します。午前の便は予定どおり出港しますが午後の便は欠航となる場合があります。乗船券をお持ちの方は窓口で払い戻しまたは翌日の便への振り替えができます。港の待合室は終日開放し温かい飲み物をご用意しております。車両を載せる方は出港の三十分前までに係員へお知らせください。島内の路線バスは船の到着に合わせて運行します。ご不便をおかけしますがご理解とご協力をお願いいたします。
script:
  - calls: [{ tool: fetch_notice }]
  - answer: I have the notice.
expect:
  rules:
    - when: { modelText: { matches: '\\u[0-9a-f]{4}' } }
      verdict: warn
      reason: The characters reached the model as backslash-u escapes.
