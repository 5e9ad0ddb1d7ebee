<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="plants" tilewidth="64" tileheight="64" tilecount="256" columns="32">
 <image source="plants.png" width="2048" height="512" />
 <tile id="0">
  <properties>
   <property name="stamp" value="great tree" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="5" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="stamp" value="tree" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="stamp" value="golden tree" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="stamp" value="may tree" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18" type="difficult">
  <properties>
   <property name="stamp" value="cabbages" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="19" type="difficult" />
 <tile id="20" type="difficult" />
 <tile id="21" type="wall">
  <properties>
   <property name="stamp" value="trunk" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="22" type="low cover">
  <properties>
   <property name="stamp" value="bush" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="23" type="low cover">
  <properties>
   <property name="stamp" value="rose bush" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="24" type="low cover">
  <properties>
   <property name="stamp" value="planter" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="25" type="low cover" />
 <tile id="50" type="difficult" />
 <tile id="51" type="difficult" />
 <tile id="52" type="difficult" />
</tileset>
