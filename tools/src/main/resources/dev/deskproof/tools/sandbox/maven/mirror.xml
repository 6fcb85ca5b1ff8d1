<mirror><id>already-downloaded</id><mirrorOf>already-downloaded</mirrorOf><url>%s</url></mirror>
