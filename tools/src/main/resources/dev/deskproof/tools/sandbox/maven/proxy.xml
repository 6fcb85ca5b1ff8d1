<proxy>
  <id>deskproof-%1$s</id>
  <protocol>%1$s</protocol>
  <host>%2$s</host>
  <port>%3$s</port>
  <nonProxyHosts>localhost|127.0.0.1</nonProxyHosts>
</proxy>
