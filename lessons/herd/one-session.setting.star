node("/locks")
client("App", "WebServer", args=[str(param("contenders", 10))])
