{
  "format": 1,
  "name": "JSON",
  "shields": {"count":1,"arc":60,"turn_speed":360},
  "attacks": [
    {
      "at": 3,
      "kind": "spell",
      "from": 0
    },
    {
      "at": 4,
      "kind": "spell",
      "from": 90
    }
  ]
}
