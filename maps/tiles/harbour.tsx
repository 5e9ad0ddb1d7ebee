<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="harbour" tilewidth="64" tileheight="64" tilecount="384" columns="32">
 <image source="harbour.png" width="2048" height="768" />
 <tile id="0">
  <properties>
   <property name="stamp" value="ship" />
   <property name="stamp columns" type="int" value="10" />
   <property name="stamp rows" type="int" value="5" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11" type="low cover">
  <properties>
   <property name="stamp" value="crane" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="4" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12" type="low cover" />
 <tile id="14">
  <properties>
   <property name="stamp" value="red boat" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="stamp" value="blue boat" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="stamp" value="skiff" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24" type="difficult">
  <properties>
   <property name="stamp" value="net" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="25" type="difficult" />
 <tile id="26">
  <properties>
   <property name="stamp" value="rope" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="27" type="low cover">
  <properties>
   <property name="stamp" value="bollard" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="43" type="low cover" />
 <tile id="44" type="low cover" />
 <tile id="56" type="difficult" />
 <tile id="57" type="difficult" />
 <tile id="116">
  <properties>
   <property name="stamp" value="coaster" />
   <property name="stamp columns" type="int" value="10" />
   <property name="stamp rows" type="int" value="5" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
