<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="furniture" tilewidth="64" tileheight="64" tilecount="128" columns="32">
 <image source="furniture.png" width="2048" height="256" />
 <tile id="0">
  <properties>
   <property name="stamp" value="rug" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="3" type="low cover">
  <properties>
   <property name="stamp" value="bar" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="4" type="low cover" />
 <tile id="5" type="low cover" />
 <tile id="6" type="low cover" />
 <tile id="7" type="low cover">
  <properties>
   <property name="stamp" value="hearth" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="8" type="low cover" />
 <tile id="9" type="low cover">
  <properties>
   <property name="stamp" value="long table" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="10" type="low cover" />
 <tile id="11" type="low cover">
  <properties>
   <property name="stamp" value="long table upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="12" type="low cover">
  <properties>
   <property name="stamp" value="gaming table" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="13" type="low cover" />
 <tile id="14" type="low cover">
  <properties>
   <property name="stamp" value="round table" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="15" type="difficult">
  <properties>
   <property name="stamp" value="pallet" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="16" type="low cover">
  <properties>
   <property name="stamp" value="chest" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="17" type="low cover">
  <properties>
   <property name="stamp" value="bench" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="18" type="low cover" />
 <tile id="19" type="low cover">
  <properties>
   <property name="stamp" value="bench upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="20" type="low cover">
  <properties>
   <property name="stamp" value="pig" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="21" type="low cover">
  <properties>
   <property name="stamp" value="sheep 1" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="22" type="low cover">
  <properties>
   <property name="stamp" value="sheep 2" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="43" type="low cover" />
 <tile id="47" type="difficult" />
 <tile id="51" type="low cover" />
</tileset>
