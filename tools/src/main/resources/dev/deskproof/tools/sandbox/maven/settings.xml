<settings>
  <interactiveMode>false</interactiveMode>
  <proxies>%s</proxies>
  <mirrors>%s</mirrors>
  <profiles>%s</profiles>
  <activeProfiles>%s</activeProfiles>
  <pluginGroups>%s</pluginGroups>
</settings>
