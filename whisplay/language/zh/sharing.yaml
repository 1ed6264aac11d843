# en/sharing.yaml explains the entries.
about_device:
  - |
    (?:你|这台设备|设备)(?:现在)?是?被?(?:[放摆挂装]?在|位于|搬到了?)(?:我的?)?
    (?=.{0,8}(?:[房厅室间台库里上下边旁]|家))
  - 你的(?:名字|位置)|你叫(?!我)|这台设备
speaker: 我(?!们)
goes_on: '[，；]'
third_person:
  - ['我(?!们)', <NAME>]
unnamed: 一位家人
